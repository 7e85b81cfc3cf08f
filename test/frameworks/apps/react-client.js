import { createRoot, hydrateRoot } from 'react-dom/client';
import { app } from './react-app.jsx';

const container = document.querySelector('#app');
const root = container.firstChild ? hydrateRoot(container, app) : createRoot(container);
if (!container.firstChild) root.render(app);
