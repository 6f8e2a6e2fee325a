import { useRef } from "preact/hooks";
import type { Answer } from "../../hosts/link";

const PART_BYTES = 500_000; // within a room's limit on one message

export type SendPart<Reply> = (
  where: { start: number; size: number },
  part: ArrayBuffer[],
) => Promise<Answer<Reply>>;

/** The answer to the last part, or to the first that was refused. */
export async function sendFile<Reply>(file: Blob, send: SendPart<Reply>): Promise<Answer<Reply>> {
  for (let start = 0; ; start += PART_BYTES) {
    const part = await file.slice(start, start + PART_BYTES).arrayBuffer();
    const answer = await send({ start, size: file.size }, [part]);
    if (!answer.ok || start + PART_BYTES >= file.size) return answer;
  }
}

export function OpenFile({ open }: { open(file: File): void }) {
  const picker = useRef<HTMLInputElement>(null);
  function picked(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    if (file) open(file);
    input.value = "";
  }
  return (
    <>
      <button type="button" class="cw-button" onClick={() => picker.current?.click()}>
        Open a class's file
      </button>
      <input
        type="file"
        ref={picker}
        hidden
        aria-label="A class's file"
        accept=".xlsx,.csv"
        onChange={(event) => picked(event.currentTarget)}
      />
    </>
  );
}
