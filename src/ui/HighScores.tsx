import type { Records } from '../engine/runs/records.ts';
import { Tags } from './Meters.tsx';
import './HighScores.css';

export function HighScores({ records, depthName }: { records: Records; depthName: string }) {
  if (records.highScores.length === 0)
    return <p class="quiet">No finished runs yet. The best ten will be kept here.</p>;
  return (
    <table class="high-scores">
      <thead class="quiet">
        <tr>
          <th>Score</th>
          <th>{depthName}</th>
          <th>Seed</th>
          <th>Day</th>
        </tr>
      </thead>
      <tbody>
        {records.highScores.map(({ score, depth, seed, labels, day }, rank) => (
          <tr key={rank}>
            <td class="inked">{score}</td>
            <td>{depth}</td>
            <td>
              <span class="seed">{seed}</span> <Tags labels={labels} />
            </td>
            <td class="quiet">{day}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
