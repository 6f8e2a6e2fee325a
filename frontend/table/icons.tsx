const SPEAKER = "M3 9.500v5h4l5 4.500v-14l-5 4.500z";
const PATHS = {
  help: "M8 8.500a4 4 0 1 1 6 3.500q-2 1.200-2 3.500M12 19.500v.01",
  invite:
    "M6 8a3.500 3.500 0 1 0 7 0a3.500 3.500 0 1 0-7 0M3 20q.500-5.500 6.500-5.500t6.500 5.500M19 7v6M16 10h6",
  new: "M12 5v14M5 12h14",
  odds: "M18 5 6 19M5 7a2 2 0 1 0 4 0a2 2 0 1 0-4 0M15 17a2 2 0 1 0 4 0a2 2 0 1 0-4 0",
  files: "M3 6h7l2 2.500h9v10.500h-18z",
  sound: `${SPEAKER}M15.500 9q2 3 0 6M18.500 6q4.500 6 0 12`,
  quiet: `${SPEAKER}M16 9.500l5 5M21 9.500l-5 5`,
  projector: "M4 9v-5h5M15 4h5v5M20 15v5h-5M9 20h-5v-5",
  star: "M12 3l2.700 6 6.500.700-4.900 4.400 1.400 6.400-5.700-3.300-5.700 3.300 1.400-6.400-4.900-4.400 6.500-.700z",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="cw-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
