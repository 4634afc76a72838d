import 'game-canvas';
import { createApp } from 'vue';
import Knobs from './Knobs.vue';

createApp(Knobs).mount('#target');
