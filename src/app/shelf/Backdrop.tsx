import './Backdrop.css';

const TWINKLES = 34;
const TWINKLE_COLOURS = ['#ffe9a0', '#c9adff', '#5ff2ff'];

/** Multiples of an irrational number spread evenly, and never line up. */
function spread(index: number, step: number): number {
  return (index * step) % 1;
}

function twinkleStyle(index: number) {
  return {
    left: `${100 * spread(index, 0.7549)}%`,
    top: `${62 * spread(index, 0.5698)}%`,
    width: `${0.3 + 0.55 * spread(index, 0.618)}rem`,
    background: TWINKLE_COLOURS[index % TWINKLE_COLOURS.length],
    animationDelay: `${-4 * spread(index, 0.4142)}s`,
  };
}

export function Backdrop() {
  return (
    <div class="backdrop">
      {Array.from({ length: TWINKLES }, (_, index) => (
        <i key={index} style={twinkleStyle(index + 1)} />
      ))}
    </div>
  );
}
