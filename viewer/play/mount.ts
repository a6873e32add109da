import { mount } from "svelte";
import "../theme.css";
import PlayPage from "./PlayPage.svelte";

mount(PlayPage, { target: document.body });
