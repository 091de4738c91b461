// search.lua generates these.

/** Every page's text, split at its headings and details elements. */
declare const passages: { url: string; page: string; heading: string; text: string }[];

/** The glossary. `names` has the name in the edition's language, the name in the other, and then the aliases. */
declare const terms: { url: string; names: string[]; definition: string }[];
