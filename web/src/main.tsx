import "@fontsource/anton/latin-400.css";
import "@fontsource/barlow-condensed/latin-600.css";
import "@fontsource/permanent-marker/latin-400.css";
import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/parts.css";
import "./ui/fields.css";
import { render } from "preact";
import { App } from "./shell/App";
import { keepFocusNear } from "./ui/landing";
import { followTheme } from "./ui/theme";

followTheme();
keepFocusNear();
render(<App />, document.getElementById("app") ?? document.body);
