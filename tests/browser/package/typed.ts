// What TypeScript must accept and refuse. It is checked, and never run.

import { Accordion, Zuma, answer, mount, type Chain, type Step } from "knockon";

const zuma = new Zuma("AAB", { hand: "A" });
export const chain: Chain = zuma.play({ at: 0, bead: "A" });
export const step: Step | null = new Accordion("2C").deal();
export const timed: number | undefined = zuma.preview({ at: 0, bead: "A", time: 5 }).shot.time;
zuma.meta = { player: "Li" };
export const position: string = mount(document.body, zuma.replay()).position;

// @ts-expect-error A shot needs a bead.
zuma.play({ at: 0 });
// @ts-expect-error The track is read-only.
zuma.track = "";
// @ts-expect-error Only a win has moves.
zuma.solve().moves;
// @ts-expect-error There is no such game.
answer("", { game: "chess" });
