import { hydrateRoot } from 'react-dom/client';
import { app } from './components-app.jsx';

// The tags are defined by now. A framework may hydrate much later, so the test says when.
window.hydrate = () => void hydrateRoot(document.querySelector('#app'), app);
