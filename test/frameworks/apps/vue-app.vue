<script setup>
import 'klondike-game';
import { ref } from 'vue';
import puzzle from './puzzle.json';

const renders = ref(0);
const wins = ref([]);
const isPuzzle = ref(true);
const lastMove = ref('');
</script>

<template>
  <main>
    <button id="render" @click="renders++">{{ renders }}</button>
    <button id="clear" @click="isPuzzle = false">Free play</button>
    <output>{{ wins.join() }}</output>
    <code>{{ lastMove }}</code>
    <klondike-game
      :draw="isPuzzle ? 3 : undefined"
      :seed="isPuzzle ? puzzle.seed : undefined"
      :scoring="isPuzzle ? 'vegas' : null"
      :setup-moves="isPuzzle ? puzzle.setupMoves : undefined"
      :no-undo="isPuzzle"
      :readonly="false"
      auto-move="off"
      passes="unlimited"
      :theme="renders % 2 ? 'dark' : 'light'"
      :strings="{ 'button.new': `Deal ${renders}` }"
      @klondike-move="lastMove = $event.detail.move"
      @klondike-win="wins.push($event.detail.score)"
    >
      <p slot="win">Rendered {{ renders }} times</p>
    </klondike-game>
  </main>
</template>
