/** `battleship/viewer`: the one script that defines `<battleship-replay>`. */

import { mount, unmount } from "svelte";
import { SvelteMap } from "svelte/reactivity";
import "../theme.css";
import Embedded from "./Embedded.svelte";

const TAG = "battleship-replay";
const ATTRIBUTES = ["src", "step", "as", "theme"];
/** The column's least width keeps a flex row from squeezing the element. */
const HOST =
  ":host{display:grid;grid-template-columns:minmax(280px,1fr);width:100%}:host([hidden]){display:none}";

/** All the CSS, which the build puts here. A site's policy may forbid a `<style>`, but not this. */
declare const BUNDLED_STYLES: string;

function define(): void {
  const styles = new CSSStyleSheet();
  styles.replaceSync(HOST + BUNDLED_STYLES);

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
      // A property that was set before the element was defined would hide the accessor.
      for (const name of ATTRIBUTES.filter((name) => Object.hasOwn(this, name))) {
        const value: unknown = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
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
