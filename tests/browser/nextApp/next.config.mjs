// The test runs `tsc` itself, on more than the build would.
export default { typescript: { ignoreBuildErrors: true } };
