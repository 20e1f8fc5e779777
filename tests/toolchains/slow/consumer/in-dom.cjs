// What a dashboard's own tests would do, given a test runner's DOM and the package as it loaded there.

module.exports = async ({ Folder, pack, validate, validateSync }, preflight, { preflights, verdicts }) => {
  const blobOf = (files) => new Blob([pack(files, { gzip: true })]);
  const filesOf = (files) => Object.entries(files).map(([path, text]) => [path, new File([text], path)]);
  return {
    hasDocument: typeof document === "object",
    validateSync: await verdicts(validateSync),
    blob: await verdicts((files) => validate(blobOf(files))),
    folder: await verdicts((files) => validate(new Folder("dist", filesOf(files)))),
    preflight: await preflights((files) => preflight(blobOf(files))),
  };
};
