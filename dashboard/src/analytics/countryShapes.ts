import { geoNaturalEarth1, geoPath } from 'd3-geo';
import countryCodes from 'i18n-iso-countries/codes.json';
import { feature } from 'topojson-client';
import type { GeometryCollection, Topology } from 'topojson-specification';
import atlasUrl from 'world-atlas/countries-110m.json?url';

export const WIDTH = 960;
export const HEIGHT = 440;

/** The atlas goes by ISO 3166 numbers, which these places lack. */
const UNNUMBERED: Record<string, string> = { Kosovo: 'XK', 'N. Cyprus': 'CY', Somaliland: 'SO' };

export async function loadCountryShapes() {
  const world = (await (await fetch(atlasUrl)).json()) as Topology<{ countries: GeometryCollection<{ name: string }> }>;
  const features = feature(world, world.objects.countries).features.filter(
    ({ properties }) => properties.name !== 'Antarctica',
  );
  const projection = geoNaturalEarth1()
    .rotate([-10, 0])
    .precision(0)
    .fitSize([WIDTH, HEIGHT], { type: 'FeatureCollection', features });
  const path = geoPath(projection).digits(1);
  const byNumber = new Map(countryCodes.map(([letters, , number]) => [number, letters]));
  return features.map((country) => ({
    name: country.properties.name,
    code: byNumber.get(String(country.id)) ?? UNNUMBERED[country.properties.name] ?? '',
    outline: path(country) ?? '',
  }));
}
