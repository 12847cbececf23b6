import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { completeLicenses, LICENSES } from './licenses.ts';

export default defineConfig({
  plugins: [
    react(),
    tailwindcss(),
    completeLicenses(),
    compression({ algorithms: ['gzip'], include: /assets\/.*\.(js|json|css|svg)$/ }),
  ],
  resolve: { alias: { '@': '/src' } },
  build: {
    outDir: 'target/site',
    // The content security policy refuses fonts in data: URLs.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // The browser tests hold the limit that matters, on compressed bytes.
    chunkSizeWarningLimit: 800,
    license: { fileName: LICENSES },
  },
  server: { proxy: { '/api': 'http://localhost:8081' } },
});
