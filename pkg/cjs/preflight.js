module.exports = require("./core.js").preflight;
