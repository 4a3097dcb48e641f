import "@fontsource/anton/latin-400.css";
import "@fontsource/barlow-condensed/latin-600.css";
import "@fontsource/permanent-marker/latin-400.css";
import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/parts.css";
import { render } from "preact";
import { App } from "./shell/App";
import { followTheme } from "./ui/theme";

followTheme();
render(<App />, document.getElementById("app") ?? document.body);
