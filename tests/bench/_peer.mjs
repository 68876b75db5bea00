// Times npm's dancing-links on the exact cover that comes on standard input.
import { readFileSync } from "node:fs";
import { DancingLinks } from "dancing-links";

const { columns, rows, weights, runs } = JSON.parse(readFileSync(0, "utf8"));

function timed(search) {
  const start = performance.now();
  const solver = new DancingLinks().createSolver({ columns });
  rows.forEach((row, index) => solver.addSparseConstraint(index, row));
  const found = search(solver);
  const seconds = (performance.now() - start) / 1000;
  const weight = (solution) => solution.reduce((product, row) => product * weights[row.data], 1);
  return { seconds, all: found.reduce((sum, solution) => sum + weight(solution), 0) };
}

const counts = Array.from({ length: runs }, () => timed((solver) => solver.findAll()));
const firsts = Array.from({ length: runs }, () => timed((solver) => solver.findOne()));
console.log(
  JSON.stringify({
    all: counts[0].all,
    count: counts.map((run) => run.seconds),
    first: firsts.map((run) => run.seconds),
  }),
);
