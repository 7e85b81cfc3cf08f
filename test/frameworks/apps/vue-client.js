import { createApp, createSSRApp } from 'vue';
import App from './vue-app.vue';

const container = document.querySelector('#app');
(container.firstChild ? createSSRApp : createApp)(App).mount(container);
