import "./shell/styles/index.css";
import { render } from "preact";
import { App } from "./shell/App";
import { startRouter } from "./shell/routing/router";
import { applyTheme } from "./shell/theme";

applyTheme();
startRouter();
render(<App />, document.body.appendChild(document.createElement("div")));
