// The one setting turns off Next's look for an update.
export default { experimental: { agentUpgrade: false } };
