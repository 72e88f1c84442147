// EventSource cannot send a token in a header, and one in the address would end up in a proxy's log.

export interface Message {
  readonly event: string;
  readonly data: string;
}

function messageIn(block: string): Message {
  const field = (name: string): string => new RegExp(`^${name}: ?([^\\n]*)`, "m").exec(block)?.[1] ?? "";
  return { event: field("event"), data: field("data") };
}

/** The messages of a room's stream, in the batches that they arrive in. */
export async function* messagesIn(body: ReadableStream<Uint8Array>): AsyncGenerator<readonly Message[]> {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const blocks = (rest + decoder.decode(chunk.value, { stream: true })).split("\n\n");
    rest = blocks.pop() ?? "";
    yield blocks.map(messageIn).filter(({ data }) => data !== "");
  }
}
