/** Thrown when the person quits or the input ends. It unwinds the program, which ends quietly. */
export class Leave extends Error {}
