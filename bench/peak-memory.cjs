// The figure includes what the parent held when it forked, so the benchmark itself must stay small.
process.on("exit", () => console.error(`peak kB ${process.resourceUsage().maxRSS}`));
