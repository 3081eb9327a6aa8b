import { Dialog } from '../../ui/Dialog.tsx';

export function Credits({ onClose }: { onClose(): void }) {
  return (
    <Dialog title="Credits" reading onClose={onClose}>
      <p>
        Fivefold is free software under the MIT licence. Its code, pictures, icons, sounds and music were made
        for it.
      </p>
      <p>
        The games are independent implementations of publicly described designs, unaffiliated with their
        authors.
      </p>
      <h3 class="caption inked">Fonts</h3>
      <p>
        Lilita One by Juan Montoreano, and Nunito by the Nunito Project Authors, both under the SIL Open Font
        Licence 1.1.
      </p>
      <h3 class="caption inked">Libraries</h3>
      <p>
        PixiJS, Preact, Zod, ZzFX, nipplejs, pure-rand, idb, fflate, noble-hashes, jsonc-parser,
        safe-stable-stringify and the BBC's LRUD Spatial, each under its own licence. The site's licences.md
        has their texts.
      </p>
    </Dialog>
  );
}
