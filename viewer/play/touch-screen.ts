import { MediaQuery } from "svelte/reactivity";

/** Whether the player points with a finger. */
export const touchScreen = new MediaQuery("pointer: coarse");
