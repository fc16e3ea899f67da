// Marks in a view what is otherwise in another, for the table's drawings to ring.

function differ(one, other) {
  return one !== other && JSON.stringify(one) !== JSON.stringify(other);
}

/** `mark` is given each thing with its twin in the other view, if it has one there. */
function paired(things, others, key, mark) {
  const twins = new Map(others.map((other) => [other[key], other]));
  return things.map((thing) => ({ ...thing, ...mark(thing, twins.get(thing[key])) }));
}

function whole(things, others, key) {
  return paired(things, others, key, (thing, twin) => ({ changed: differ(thing, twin) }));
}

function zones(own, others) {
  return paired(own, others, "id", (zone, twin) => ({ changed: differ(zone, twin), cards: whole(zone.cards, twin.cards, "id") }));
}

/** If `view` is the `later`, pieces have come to where they are. A piece that only one view has is ringed in that one. */
export function withDifferences(view, other, later) {
  const way = (piece, twin) => (later ? [twin?.space, piece.space] : [piece.space, twin?.space]);
  const spaces = (board, twin) => paired(board.spaces, twin.spaces, "id", (space, was) => ({ changed: !was || differ(space.marks, was.marks) }));
  return {
    ...view,
    fields: whole(view.fields, other.fields, "name"),
    dice: whole(view.dice, other.dice, "id"),
    zones: zones(view.zones, other.zones),
    players: paired(view.players, other.players, "seat", (player, twin) => {
      return { changed: player.out !== twin.out, fields: whole(player.fields, twin.fields, "name"), zones: zones(player.zones, twin.zones) };
    }),
    pieces: paired(view.pieces, other.pieces, "id", (piece, twin) => ({ changed: differ(piece, twin), way: way(piece, twin) })),
    boards: paired(view.boards, other.boards, "id", (board, twin) => ({ spaces: spaces(board, twin) })),
  };
}
