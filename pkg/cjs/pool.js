module.exports = require("./core.js").pool;
