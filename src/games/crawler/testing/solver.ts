// A second opinion on whether a room is fair. It imports nothing from the rules, and finds safe
// tiles by brute force, so that it cannot share a mistake with the generator's own proof.

export interface Place {
  x: number;
  y: number;
}

export interface PlainCell extends Place {
  kind: string;
}

const SIZE = 6;
const START: Place = { x: 0, y: 0 };
const PLACES: Place[] = Array.from({ length: SIZE * SIZE }, (_, index) => ({
  x: index % SIZE,
  y: Math.floor(index / SIZE),
}));

const stepsBetween = (a: Place, b: Place) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
const isAt = (a: Place, b: Place) => stepsBetween(a, b) === 0;
const isBeside = (a: Place, b: Place) => stepsBetween(a, b) === 1;
const clueAt = (place: Place, mines: Place[]) => mines.filter((mine) => isBeside(mine, place)).length;

/** A player is not told whether a room is mined, so it may hide none, one or two. */
function arrangementsOn(floor: Place[]): Place[][] {
  const singles = floor.map((place) => [place]);
  const pairs = floor.flatMap((first, index) => floor.slice(index + 1).map((second) => [first, second]));
  return [[], ...singles, ...pairs];
}

/** Every tile that a player who never guesses can stand on. */
export function safelyWalked(cells: PlainCell[]): Place[] {
  const mines = cells.filter((cell) => cell.kind === 'mine');
  const visible = cells.filter((cell) => cell.kind !== 'mine');
  const walls = visible.filter((cell) => cell.kind === 'block' || cell.kind === 'door');
  const ahead = PLACES.filter((place) => ![START, ...walls].some((other) => isAt(other, place)));
  const bareFloor = ahead.filter((place) => !visible.some((cell) => isAt(cell, place)));

  let arrangements = arrangementsOn(bareFloor);
  const walked: Place[] = [];
  const isNextStep = (place: Place) =>
    !walked.includes(place) &&
    walked.some((stood) => isBeside(stood, place)) &&
    !arrangements.some((arrangement) => arrangement.includes(place));

  for (let next: Place | undefined = START; next; next = ahead.find(isNextStep)) {
    const here = next;
    const clue = clueAt(here, mines);
    walked.push(here);
    arrangements = arrangements.filter((arrangement) => clueAt(here, arrangement) === clue);
  }
  return walked;
}

/** Whichever of the door, the enemies and the items cannot be reached without a guess. */
export function outOfReach<Cell extends PlainCell>(cells: Cell[]): Cell[] {
  const walked = safelyWalked(cells);
  const isReached = (cell: Cell) =>
    walked.some((stood) => (cell.kind === 'door' ? isBeside(stood, cell) : isAt(stood, cell)));
  return cells.filter((cell) => cell.kind !== 'mine' && cell.kind !== 'block' && !isReached(cell));
}
