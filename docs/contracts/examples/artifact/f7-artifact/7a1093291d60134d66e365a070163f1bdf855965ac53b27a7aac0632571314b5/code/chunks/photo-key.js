export const photoKey = () => `photos/${crypto.randomUUID()}`;
