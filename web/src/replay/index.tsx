// Loaded at the start, so that it comes before the games' own rules.
import "./replay.css";
import { lazyPage } from "../ui/Lazy";

export const Replay = lazyPage(async () => (await import("./ReplayPage")).ReplayPage);
