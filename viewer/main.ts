import { mount } from "svelte";
import { PAGE_DATA_ID, type PageData } from "../engine/browser.ts";
import App from "./App.svelte";
import "./theme.css";

// The bare page, with no server and no game, can still open a file.
const text = document.getElementById(PAGE_DATA_ID)?.textContent ?? "null";
const data = JSON.parse(text) as PageData | null;
if (data?.kind === "export" && data.view && !location.hash) {
  history.replaceState(null, "", `#${data.view}`);
}
mount(App, { target: document.body, props: { data } });
