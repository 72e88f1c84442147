process.on("exit", () => console.error(`peak kB ${process.resourceUsage().maxRSS}`));
