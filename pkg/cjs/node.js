module.exports = require("./core.js").node;
