// The crawler's view speaks only of the board. This lets it sit at the Fold's session.

import type { Presenter, Seat, Session } from '../../../../platform/play/session.ts';
import { boardCommandSchema, type Crawler } from '../../../crawler/rules/public.ts';
import type { Fold } from '../../rules/state.ts';

function speakingFor(board: Presenter<Crawler>): Presenter<Fold> {
  return {
    commanded(command) {
      const { data } = boardCommandSchema.safeParse(command);
      if (data) board.commanded?.(data);
    },
    present: (events) =>
      board.present(events.flatMap((event) => (event.type === 'onBoard' ? event.event : []))),
    draw: (frame) => board.draw(frame),
    isBusy: () => board.isBusy?.() ?? false,
  };
}

export function seatAt(session: Session<Fold>): Seat<Crawler> {
  let presenter: Presenter<Crawler> | undefined;
  return {
    ...session,
    get presenter() {
      return presenter;
    },
    set presenter(board) {
      presenter = board;
      session.presenter = board && speakingFor(board);
    },
    send(input) {
      // The Fold has no undo.
      const { data } = boardCommandSchema.safeParse(input);
      return data ? session.send(data) : 'refused';
    },
  };
}
