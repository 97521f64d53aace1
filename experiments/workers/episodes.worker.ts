export { collect, evaluate } from '../training/tasks.ts';
