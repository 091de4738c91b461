// The search page. The passage that teaches a glossary term in the query comes first, and lunr ranks the others.
"use strict";
{
  const input = /** @type {HTMLInputElement} */ (document.getElementById("search-query"));
  const resultList = /** @type {HTMLElement} */ (document.getElementById("search-results"));
  const maxResultCount = 30;

  // lunr's default rules would strip every letter outside ASCII, such as Greek and Hangul.
  lunr.tokenizer.separator = /[^\p{L}\p{N}]+/u;
  const index = lunr((builder) => {
    builder.pipeline.remove(lunr.trimmer);
    builder.metadataWhitelist = ["position"];
    builder.field("page", { boost: 2 });
    builder.field("heading", { boost: 5 });
    builder.field("text");
    passages.forEach((passage, id) => builder.add({ id, ...passage }));
  });

  /** The pages use British spelling. @param {string} text */
  const tokenise = (text) => lunr.tokenizer(text).map((token) => String(token).replace(/(?<=...i)z(?=ation|ed?$|es$|ing$)/, "s"));

  // A prefix search finds a word whatever Korean particle follows it in the text, so only the query's particles need
  // removing. Most are also the last syllables of short words, such as 결과, which must stay whole.
  const particlePattern =
    /(?<=..)(?:에서|으로|부터|까지|보다|처럼|이?라는|이?라고|이?란|이다|[이가의에와과로도만])?[은는의도]?$|(?<=.)[은는을를]$/u;

  /** Equal for spellings that differ in case, spacing, hyphens, -ise or -ize, or a plural s. @param {string[]} tokens */
  const makeTermKey = (tokens) => tokens.join("").replaceAll("z", "s").replace(/(?<=ch|s)es$|(?<=..[^s])s$/, "");
  const termsByKey = new Map(terms.flatMap((term) => term.names.map((name) => [makeTermKey(tokenise(name)), term])));

  /** The term that the longest run of `tokens` names, if any. @param {string[]} tokens */
  const findTerm = (tokens) => {
    for (let length = Math.min(tokens.length, 6); length > 0; length--) {
      for (let start = 0; start + length <= tokens.length; start++) {
        const key = makeTermKey(tokens.slice(start, start + length));
        const stem = key.replace(particlePattern, ""); // one syllable too short in a word such as 정확도는
        const term = termsByKey.get(key) ?? termsByKey.get(key.slice(0, stem.length + 1)) ?? termsByKey.get(stem);
        if (term) return term;
      }
    }
    return undefined;
  };

  /**
   * @param {(typeof passages)[number]} passage
   * @param {string} before @param {string} match @param {string} after the three parts of the snippet
   */
  const createResult = ({ url, page, heading }, before, match, after) => {
    const title = heading === page ? page : `${page} › ${heading}`;
    const paragraph = document.createElement("p");
    paragraph.append(
      Object.assign(document.createElement("a"), { href: url, textContent: title }),
      before,
      Object.assign(document.createElement("mark"), { textContent: match }),
      after,
    );
    return paragraph;
  };

  /** The snippet is the text around the first match, cut at spaces. @param {lunr.Index.Result} result */
  const createPassageResult = ({ ref, matchData }) => {
    const passage = passages[Number(ref)];
    /** @type {{text?: {position: [number, number][]}}[]} */
    const matches = Object.values(matchData.metadata);
    const [start, length] = matches.find((match) => match.text)?.text?.position[0] ?? [0, 0];
    const { text } = passage;
    return createResult(passage,
      start > 80 ? text.slice(start - 80, start).replace(/^\S*/, "…") : text.slice(0, start),
      text.slice(start, start + length),
      text.slice(start + length, start + 160).replace(/\S*$/, "…"));
  };

  /** The snippet is the definition. @param {(typeof terms)[number]} term */
  const createTermResult = ({ url, names: [name, otherName], definition }) => {
    const passage = passages.find((candidate) => candidate.url === url) ?? passages[0];
    return createResult(passage, "", name, `${otherName === name ? "" : ` (${otherName})`}: ${definition}`);
  };

  const showResults = () => {
    const typedTokens = tokenise(input.value);
    const term = findTerm(typedTokens);
    const stems = typedTokens.map((token) => token.replace(particlePattern, ""));
    const tokens = [...new Set([...typedTokens, ...stems])];
    const matches = tokens.length === 0 ? [] : index.query((query) => {
      query.term(tokens, { boost: 10 });
      if (term) query.term(tokenise(term.names[0]), { boost: 1 }); // the book's own name for a synonym
      query.term(tokens, { wildcard: lunr.Query.wildcard.TRAILING, usePipeline: false });
    });
    const others = matches.filter(({ ref }) => passages[Number(ref)].url !== term?.url).slice(0, maxResultCount);
    resultList.replaceChildren(...(term ? [createTermResult(term)] : []), ...others.map(createPassageResult));
    if (tokens.length > 0 && !resultList.hasChildNodes()) resultList.append(document.body.dataset.nothing ?? "");
  };

  input.value = new URLSearchParams(location.search).get("q") ?? "";
  input.addEventListener("input", () => {
    history.replaceState(history.state, "", `?${new URLSearchParams({ q: input.value })}`);
    showResults();
  });
  showResults();
  input.focus();
}
