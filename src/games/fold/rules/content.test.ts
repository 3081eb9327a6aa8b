import { expect, test } from 'vitest';
import { contentModel } from './content.ts';

const { bundle } = contentModel.load();

test.each(['xenocore', 'spelltanks', 'stillshot'])(
  'what it borrows from %s is checked as its own is',
  (game) => {
    const borrowed = bundle.borrowed.map((lender) => {
      const text = JSON.stringify(lender).replace(/"status":"[^"]+"/, '"status":"forged:nothing"');
      return lender.id === game ? JSON.parse(text) : lender;
    });
    expect(() => contentModel.fromBundle({ ...bundle, borrowed })).toThrow('has the id "forged:nothing"');
  },
);
