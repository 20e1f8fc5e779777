module.exports = require("./core.js").index;
