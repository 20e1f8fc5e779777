// The control plane's scan for secrets, with its own regular expressions. They backtrack, so give it short texts.

const PATTERNS = {
  "private-key": /-----BEGIN (?:RSA |EC |DSA |OPENSSH |ENCRYPTED |PGP )?PRIVATE KEY(?: BLOCK)?-----/gu,
  "aws-access-key": /\b(?:AKIA|ASIA)[0-9A-Z]{16}\b/gu,
  "github-token": /\b(?:gh[pousr]_[A-Za-z0-9]{36,255}|github_pat_[A-Za-z0-9_]{60,255})\b/gu,
  "stripe-live-key": /\b(?:sk|rk)_live_[0-9A-Za-z]{20,247}\b/gu,
  "slack-token": /\bxox[abposr]-[0-9A-Za-z-]{10,250}\b/gu,
  "slack-webhook": /https:\/\/hooks\.slack\.com\/services\/T[0-9A-Z]{6,}\/B[0-9A-Z]{6,}\/[0-9A-Za-z]{20,}/gu,
  "google-api-key": /\bAIza[0-9A-Za-z_-]{35}\b/gu,
  "jwt-alg-none": /\beyJ[A-Za-z0-9_-]{8,}\.[A-Za-z0-9_-]+\.?[A-Za-z0-9_-]*/gu,
  "secret-assignment":
    /([A-Za-z_$][A-Za-z0-9_$-]*)["']?(?:\s*:\s*[A-Za-z_$][A-Za-z0-9_$<>[\]|. ]{0,40}?)?\s*(?::|=|:=)\s*(["'`])([^"'`\n]{16,256})\2/gu,
};

export const SECRET_IDS = Object.keys(PATTERNS);

const SECRET_WORD = /^(secret|token|key|apikey|password|passwd|pwd|passphrase|credentials?)$/;
const HARMLESS_WORD = /^(public|publishable|pk|id|name|path|url|file|type|length|size|prefix|header|field|env|count)$/;
const HARMLESS_VALUE =
  /\s|^[\da-f]+$|^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$|^(data:|https?:|\.?\/|\$\{|process\.env|env\.)/i;

function isUnsigned(token) {
  try {
    return JSON.parse(Buffer.from(token.split(".")[0], "base64url").toString()).alg.toLowerCase() === "none";
  } catch {
    return false;
  }
}

function entropy(value) {
  const chars = [...value];
  const shares = [...new Set(chars)].map((char) => chars.filter((other) => other === char).length / chars.length);
  return shares.reduce((sum, share) => sum - share * Math.log2(share), 0);
}

function isSecretValue(name, value) {
  const words = name.split(/(?<=[a-z\d])(?=[A-Z])|[^A-Za-z\d]/).map((word) => word.toLowerCase());
  const classes = [/[a-z]/, /[A-Z]/, /\d/, /[^A-Za-z\d]/].filter((pattern) => pattern.test(value));
  const isSecretName = words.some((word) => SECRET_WORD.test(word)) && !words.some((word) => HARMLESS_WORD.test(word));
  return (
    isSecretName && value.length <= 256 && !HARMLESS_VALUE.test(value) && classes.length >= 3 && entropy(value) >= 3.5
  );
}

function isWaived(line, above = "") {
  const [, rest = ""] =
    /renox-allow-secret:(.*)/s.exec(line) ??
    /^\s*(?:\/\/|#|--|\/\*|<!--|\*)\s*renox-allow-secret:(.*)/s.exec(above) ??
    [];
  return rest.replace(/(\*\/|-->)\s*$/, "").trim() !== "";
}

/** Each refused secret as "line:column id length", in the order of the text. */
export function scan(text) {
  const lines = text.split("\n");
  const found = [];
  for (const [id, pattern] of Object.entries(PATTERNS)) {
    for (const { 0: whole, 1: name, 3: value = whole, index } of text.matchAll(pattern)) {
      const before = text.slice(0, index).split("\n");
      const line = before.length;
      if (id === "jwt-alg-none" && !isUnsigned(whole)) continue;
      if (name && (found.some((other) => other.line === line) || !isSecretValue(name, value))) continue;
      found.push({ index, line, brief: `${line}:${[...before.at(-1)].length + 1} ${id} ${[...value].length}` });
    }
  }
  const refused = found.filter(({ line }) => !isWaived(lines[line - 1], lines[line - 2]));
  return refused.sort((a, b) => a.index - b.index).map(({ brief }) => brief);
}
