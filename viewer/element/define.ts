/** `battleship/viewer`: the one script that defines `<battleship-replay>`. */

import { mount, unmount } from "svelte";
import { SvelteMap } from "svelte/reactivity";
import theme from "../theme.css?inline";
import Embedded from "./Embedded.svelte";

const TAG = "battleship-replay";
const ATTRIBUTES = ["src", "step", "as", "theme"];
const HOST = ":host{display:block;width:100%}:host([hidden]){display:none}";

function define(): void {
  const styles = new CSSStyleSheet();
  styles.replaceSync(HOST + theme);

  class BattleshipReplay extends HTMLElement {
    static readonly observedAttributes = ATTRIBUTES;
    /** Each value is boxed, so that setting `step` to what it was still goes back there. */
    readonly #settings = new SvelteMap<string, { value: string | null }>();
    readonly #root = this.attachShadow({ mode: "open" });
    #mounted: object | null = null;

    attributeChangedCallback(name: string, _: unknown, value: string | null): void {
      this.#settings.set(name, { value });
    }

    connectedCallback(): void {
      this.#root.adoptedStyleSheets = [styles];
      this.#mounted ??= mount(Embedded, {
        target: this.#root,
        props: { settings: this.#settings },
      });
    }

    disconnectedCallback(): void {
      // An element that is only being moved is back by then, and keeps its step.
      queueMicrotask(() => {
        if (this.isConnected || !this.#mounted) return;
        void unmount(this.#mounted);
        this.#mounted = null;
      });
    }
  }

  for (const name of ATTRIBUTES) {
    Object.defineProperty(BattleshipReplay.prototype, name, {
      get(this: HTMLElement) {
        return this.getAttribute(name);
      },
      set(this: HTMLElement, value: unknown) {
        if (value === null || value === undefined) this.removeAttribute(name);
        else this.setAttribute(name, String(value));
      },
    });
  }
  customElements.define(TAG, BattleshipReplay);
}

// A page may load this twice.
if (!customElements.get(TAG)) define();
