import "./shell/styles/index.css";
import { render } from "preact";
import { App } from "./shell/App";
import { startRouter } from "./shell/routing/router";
import { applyTheme } from "./shell/theme";
import { makeInstallable } from "./shell/worker/start";

applyTheme();
startRouter();
makeInstallable();
render(<App />, document.body.appendChild(document.createElement("div")));
