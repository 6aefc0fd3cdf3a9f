/** counted is a number with its noun: "1 card", "2 cards". */
export const counted = (count: number, noun: string): string => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** sentence gives one of the server's messages a capital letter and a full stop. */
export const sentence = (text: string): string => capitalized(text) + (/[.?!]$/.test(text) ? "" : ".");
