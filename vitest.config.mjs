export default {
  test: { include: ["frontend/**/*.test.{ts,tsx}"], environment: "happy-dom", maxWorkers: 1 },
};
