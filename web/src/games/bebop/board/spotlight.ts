import type { PerformancePlayback } from "../scoring/Performance";
import type { Plan } from "../turn/draft";
import { type Feature, familyAt, type Play, stageAt } from "../types";

/** What the board picks out. */
export interface Spotlight {
  /** A family, or a stage's listeners. */
  outlined: string[];
  /** Hexes that a stage still waits for. */
  awaited: string[];
  stages: string[];
  /** When given, every other hex is dimmed. */
  only?: string[];
  /** In a performance, the stage's spaces, the tokens not yet handed out, and the space that is playing. */
  band?: { spaces: string[]; tokens: Record<string, Feature | undefined>; solo?: string };
}

export function spotlightOf(play: Play, plan: Plan, show?: PerformancePlayback): Spotlight {
  const { view, preview, components } = play;
  const none = { outlined: [], awaited: [], stages: [] };
  const spaces = (stage: string) => components.stages[stage]?.spaces ?? [];
  const onStage = (stage: string, outlined: string[], awaited: string[] = []) => ({
    outlined,
    awaited,
    stages: [stage],
    only: [...spaces(stage), ...outlined, ...awaited],
  });

  if (show) {
    const { stage, listeners, features } = show.performed;
    const feature = features[show.beat]?.feature;
    const fans = listeners.filter((hex) => !feature || view.placed[hex]?.die?.face === feature);
    const tokens = Object.fromEntries(
      spaces(stage).map((hex, space) => [hex, space < show.beat ? undefined : features[space]?.feature]),
    );
    return {
      ...onStage(stage, fans),
      band: { spaces: spaces(stage), tokens, solo: spaces(stage)[show.beat] },
    };
  }
  if (plan.look) {
    const family = familyAt(play, plan.look)?.hexes;
    if (family) return { ...none, outlined: family, only: family };
    const stage = stageAt(play, plan.look);
    if (!stage || view.placed[plan.look]) return { ...none, outlined: [plan.look] };
    const outlook = preview.stages[stage.id];
    return outlook
      ? onStage(stage.id, outlook.listeners, outlook.waits_for)
      : { ...none, stages: [stage.id] };
  }
  if (plan.lit.length && !plan.hex) return { ...none, only: plan.lit };
  const next = plan.order?.performances[0];
  if (next)
    return { ...onStage(next.stage, next.listeners), only: [...view.due.flatMap(spaces), ...next.listeners] };
  const stages = (plan.booking ? [plan.booking] : plan.options).flatMap(({ performances }) => performances);
  return {
    ...none,
    outlined: plan.booking?.family ?? [],
    stages: [...new Set(stages.map(({ stage }) => stage))],
  };
}
