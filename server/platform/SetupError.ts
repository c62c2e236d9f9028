/** Something that the operator must put right. The command prints its message, without a stack. */
export class SetupError extends Error {}
