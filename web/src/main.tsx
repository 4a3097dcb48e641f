import "@fontsource/anton/400.css";
import "@fontsource/barlow-condensed/600.css";
import "@fontsource/permanent-marker/latin-400.css";
import "./ui/styles/tokens.css";
import "./ui/styles/base.css";
import "./ui/styles/components.css";
import "./ui/styles/boxes.css";
import "./ui/styles/fields.css";
import { render } from "preact";
import { App } from "./App";
import { bringAlong } from "./me/keys";
import { recoverLostFocus } from "./ui/focusRecovery";
import { followTheme } from "./ui/theme";

followTheme();
bringAlong();
recoverLostFocus();
render(<App />, document.getElementById("app") ?? document.body);
