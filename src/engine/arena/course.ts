/** What a shot is like as it leaves, and goes on being in flight. Speeds and turns are for one tick. */
export interface Handling {
  damage: number;
  knock: number;
  radius: number;
  speed: number;
  /** The share of its speed that it gains each tick. A negative one brakes. */
  thrust: number;
  /** Turns, in radians. They are summed each tick, and so all compose. */
  homing: number;
  guiding: number;
  curve: number;
  weave: number;
  spiral: number;
  orbit: number;
  /** It weaves about its line, and not beside it. */
  isCentred: boolean;
  /** It homes on the enemy nearest to the point this far in front of it. */
  foresight: number;
  pierce: number;
  bounces: number;
  /** After a bounce it may hit again those that it has hit. */
  bouncesAfresh: boolean;
  ricochets: number;
  /** How long it hangs at the end of its flight before it comes back; -1 if it does not. */
  hoverTicks: number;
  /** It passes through bodies, and may hit each again this often; 0 if it does not. */
  rehitTicks: number;
  /** How long it lodges in what would have stopped it. */
  stickTicks: number;
  /** The kind of tile that stops it, as `Terrain` has them. The room's walls stop every kind. */
  stoppedBy: number;
}

/** One shot of a volley, before it is fired. */
export interface Course extends Handling {
  /** From the aim; and how far to either side of that chance may turn it. */
  angle: number;
  wobble: number;
  /** How far to the right of the muzzle it starts. */
  side: number;
  delayTicks: number;
  flightTicks: number;
  /** How many shots it may yet become. */
  room: number;
  /** How many shots it deals the damage of: more than 1 if the volley had no room for them all. */
  standsFor: number;
  /** The angle to the next shot of its ring, which a further ring divides. */
  ringGap: number;
}
