<!-- @component A ship from above, bow to the right, for an SVG with 100 units to a square. -->
<script lang="ts">
  let { length }: { length: number } = $props();

  const end = $derived(length * 100);
  const outline = (inset: number): string => {
    const [top, bottom, shoulder] = [15 + inset, 85 - inset, Math.max(end - 85, 35)];
    const [stern, bow] = [8 + inset, end - 5 - 2.2 * inset];
    return (
      `M${stern + 20} ${top}H${shoulder}Q${bow - 28} ${top} ${bow} 50` +
      `Q${bow - 28} ${bottom} ${shoulder} ${bottom}H${stern + 20}` +
      `Q${stern} ${bottom} ${stern} 50T${stern + 20} ${top}z`
    );
  };
</script>

{#snippet turret(x: number, facing: number)}
  <path class="gun" d="M{x} 44h{30 * facing}M{x} 56h{30 * facing}" />
  <circle class="steel" cx={x} cy="50" r="14" />
{/snippet}

<g class="hull">
  {#if length === 5}
    <path class="steel" d={outline(2)} />
    <path
      class="deck edged"
      d="M18 22H110l24-12H330l26 12H452l22 14v28l-22 14H372l-18 12H96L76 78H18z"
    />
    <path class="runway" d="M34 46H456" />
    <rect class="steel" x="262" y="66" width="76" height="18" rx="5" />
  {:else if length === 3}
    <path class="steel" d="M16 24h12l14 26-14 26H16z" />
    <path
      class="steel"
      d="M8 50Q50 22 110 22H240C276 22 292 36 292 50S276 78 240 78H110Q50 78 8 50z"
    />
    <path class="spine" d="M56 50H268" />
    <rect class="steel" x="186" y="14" width="14" height="72" rx="6" />
    <rect class="deck edged" x="150" y="37" width="72" height="26" rx="13" />
  {:else}
    <path class="steel" d={outline(0)} />
    <path class="deck" d={outline(8)} />
    {#if length === 1}
      <rect class="steel" x="28" y="38" width="28" height="24" rx="7" />
    {:else if length === 2}
      <rect class="steel" x="40" y="36" width="56" height="28" rx="7" />
      {@render turret(128, 1)}
    {:else if length > 3}
      <rect class="steel" x="122" y="33" width={end - 290} height="34" rx="9" />
      <circle class="deck" cx="148" cy="50" r="8" />
      <circle class="deck" cx={end - 196} cy="50" r="8" />
      {@render turret(78, -1)}
      {@render turret(end - 136, 1)}
      {@render turret(end - 80, 1)}
    {/if}
  {/if}
</g>

<style>
  .hull {
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 3;
  }
  .steel {
    fill: var(--hull);
  }
  .deck {
    fill: var(--deck);
  }
  .steel,
  .edged,
  .gun {
    stroke: var(--hull-line);
  }
  .gun {
    stroke-width: 5;
  }
  .spine {
    stroke: var(--deck);
    stroke-width: 7;
  }
  .runway {
    stroke: var(--runway, #fff);
    stroke-dasharray: 24 20;
    stroke-width: 4;
  }
</style>
