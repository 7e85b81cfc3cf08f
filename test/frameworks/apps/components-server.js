import { renderToString } from 'react-dom/server';
import { app } from './components-app.jsx';

process.stdout.write(renderToString(app));
