// Compare and merge lists of notebook cells. A "base" is the fingerprints of an earlier list.

export const text = (cell) => [cell.source].flat().join("");

/** The FNV-1a hash of a cell's text. `make url` changes the address in the set-up cell. */
function fingerprint(cell) {
  let hash = 0x811c9dc5;
  for (const character of text(cell)
    .replace(/^REPOSITORY = .*/m, "")
    .trimEnd()) {
    hash = Math.imul(hash ^ character.codePointAt(0), 0x01000193);
  }
  return (hash >>> 0).toString(36);
}

export const fingerprints = (cells) => cells.map(fingerprint);
export const same = (a, b) => a.join() === b.join();

/** Without the empty cells, since Shift+Enter adds one at the end of a lesson. */
export const contentOf = (cells) => fingerprints(cells.filter((cell) => text(cell).trim()));

const exercise = (cell) => /^check\((\w+)\)/m.exec(text(cell))?.[1];

/** Their cells, with each cell that I wrote or changed. If we both changed one, both are kept. */
export function merge(base, mine, theirs) {
  const myPrints = fingerprints(mine);
  if (same(fingerprints(theirs), base)) return mine;
  if (same(myPrints, base)) return theirs;

  const onlyIChanged = (cell) =>
    base.includes(fingerprint(cell)) && !myPrints.includes(fingerprint(cell));
  const merged = [...theirs];
  let next = 0;
  for (const cell of mine) {
    const prints = fingerprints(merged);
    const equal = prints.indexOf(fingerprint(cell), next);
    if (equal >= 0) next = equal + 1;
    if (prints.includes(fingerprint(cell)) || base.includes(fingerprint(cell))) continue;

    const name = exercise(cell);
    let place = merged.findIndex((other) => name && exercise(other) === name);
    if (place < 0) place = merged.findIndex((other) => other.id === cell.id && onlyIChanged(other));
    if (place >= 0) next = place + 1;
    if (place >= 0 && onlyIChanged(merged[place])) {
      merged[place] = { ...cell, id: merged[place].id };
    } else {
      merged.splice(next++, 0, { ...cell, id: Math.random().toString(36).slice(2) });
    }
  }
  return merged;
}

/** Give an open notebook these cells. Those that it already has keep their live widgets. */
export function show(notebook, cells) {
  cells.forEach((cell, index) => {
    const found = notebook.cells.findIndex(
      (old, at) => at >= index && old.cell_type === cell.cell_type && old.source === text(cell),
    );
    if (found < 0) notebook.insertCell(index, cell);
    else if (found > index) notebook.deleteCellRange(index, found);
  });
  notebook.deleteCellRange(cells.length, notebook.cells.length);
}
