import { mount } from "svelte";
import { PAGE_DATA_ID, type PageData } from "../engine/browser.ts";
import App from "./App.svelte";
import "./theme.css";

// The bare page, with no server and no game, can still open a file.
const data = JSON.parse(document.getElementById(PAGE_DATA_ID)?.textContent ?? "null");
mount(App, { target: document.body, props: { data: data as PageData | null } });
