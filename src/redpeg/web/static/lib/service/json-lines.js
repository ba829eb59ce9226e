/** Reading a slow answer that tells its progress. server/progress.py is the other end. */

/**
 * @param {ReadableStream<Uint8Array>} body Lines of `{ progress, place }`, and then one of the answer.
 * @param {(share: number, place?: number) => void} onProgress
 */
export async function lastLine(body, onProgress) {
  const [reader, decoder] = [body.getReader(), new TextDecoder()];
  let begun = "";
  for (;;) {
    const { done, value } = await reader.read();
    if (done) throw new Error("The answer was cut short.");
    const lines = decoder.decode(value, { stream: true }).split("\n");
    lines[0] = begun + lines[0];
    begun = lines.pop() ?? "";
    for (const line of lines) {
      const data = JSON.parse(line);
      if (!("progress" in data)) return data;
      onProgress(data.progress, data.place);
    }
  }
}
